/** What follows it does not add to the task at hand, which may be a frame. */
export const nextTask = () => new Promise((resume) => setTimeout(resume));
