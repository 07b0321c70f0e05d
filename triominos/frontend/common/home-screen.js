/** An iPhone says so in a way of its own. */
export const onHomeScreen = () =>
  matchMedia("(display-mode: standalone)").matches || navigator.standalone === true;
