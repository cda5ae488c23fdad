/** The course is offered until the first move ever, and never again. */
import { signal } from "@preact/signals";
import { navigate } from "../router";
import { keep, load } from "../store/web-storage";

export const isNewcomer = signal(load("localStorage", "offered") === null);

export function withdrawOffer(): void {
  if (isNewcomer.peek()) keep("localStorage", "offered", true);
  isNewcomer.value = false;
}

export function takeCourse(): void {
  withdrawOffer();
  navigate("/train/lesson-basic");
}
