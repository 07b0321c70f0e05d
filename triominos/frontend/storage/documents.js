// Written from triominos/documents/catalogue.py by `make refresh`.
export const DOCUMENTS = {
  "score-pad": { format: "triominos-score-pads", version: 3 },
  "jottings": { format: "triominos-jottings", version: 2 },
  "play": { format: "triominos-practice", version: 2 },
  "rule-set": { format: "triominos-rule-set", version: 2 },
  "progress": { format: "triominos-progress", version: 1 },
  "endless": { format: "triominos-exercise-set", version: 1 },
  "final-test": { format: "triominos-exercise-set", version: 1 },
  "question-sets": { format: "triominos-question-sets", version: 2 },
  "answers": { format: "triominos-answers", version: 2 },
  "class-results": { format: "triominos-class-results", version: 1 },
  "code": { format: "triominos-code-edits", version: 1 },
  "show-code": { format: "triominos-show-code", version: 1 },
  "bookmark": { format: "triominos-bookmark", version: 1 },
};
