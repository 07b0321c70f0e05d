// Written from triominos/boundary.py and words/en/shell.toml by `make refresh`.

export type Unreadable = "damaged" | "partly_damaged" | "newer";

export type Fill = "chance" | "today" | "missed" | "decimal" | "ours" | "stored";

export type LocalJob = "turn" | "zoom-in" | "zoom-out" | "zoom-fit" | "sign" | "print" | "forget" | "copy-link";

export type DeviceAction = "resume" | "history" | "restored" | "recall" | "house" | "link" | "place" | "lay" | "worth" | "slide" | "reveal" | "jotted" | "rest";

export interface Spec {
  activity: string;
  setup: Record<string, unknown>;
}

export interface Wants {
  keep?: string;
  link?: boolean;
  rules?: boolean;
  progress?: boolean;
  everything?: boolean;
}

export interface Start {
  spec: Spec;
  state: string;
  wants: Wants;
  words: Record<string, string>;
}

export interface NextAction {
  name: string;
  value: string;
  delay: number;
}

export interface Earned {
  id?: string;
  stars?: number;
  missed?: string;
  mastered?: string;
}

export interface Download {
  name: string;
  type: string;
  text: string;
}

export interface Picture {
  name: string;
  svg: string;
}

export interface Effects {
  save?: string;
  keeps_rest?: boolean;
  needs_rest?: boolean;
  history?: string;
  totals?: Array<[string, string]>;
  unreadable?: "damaged" | "partly_damaged" | "newer";
  rules?: string;
  earned?: Earned;
  link?: string;
  place?: string;
  restore?: Array<[string, string | null, string]>;
  jotted?: boolean;
  download?: Download;
  picture?: Picture;
  next?: NextAction;
}

export interface Reply {
  state: string;
  html: string;
  effects?: Effects;
}

export type MessageKey =
  | "waiting"
  | "fetched"
  | "failed"
  | "no_memory"
  | "too_old"
  | "fault"
  | "not_utf8"
  | "unreadable_file"
  | "from_disk"
  | "retry"
  | "no_scripts"
  | "pick_first"
  | "turned"
  | "thinking"
  | "copied"
  | "copy_by_hand"
  | "cancel"
  | "close"
  | "storage_denied"
  | "storage_full"
  | "storage_damaged"
  | "storage_partly_damaged"
  | "storage_conflict"
  | "storage_discard"
  | "storage_stuck"
  | "storage_newer"
  | "storage_rescue"
  | "storage_opening"
  | "storage_stars";
