/** Another site could cover a frame, and so steer the person's clicks onto Start or Approve. */
export const isFramed = window.top !== window.self;
