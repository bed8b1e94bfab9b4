import { button, cell, expect, root, type Scope } from "./index.ts";

/** A set's parameters: a board two moves from solved for one point, and one a move away for three. */
export const PAIR = {
  title: "Week 2",
  note: "Any order will do.",
  p1: "sliding?board=123456078&note=Start+at+the+bottom.",
  p2: "sliding?board=123456708",
  points: "1 3",
};

export const setLink = (params: Record<string, string>) => `#/set?${new URLSearchParams(params)}`;

export const tasks = (scope: Scope) => scope.locator(".set .task");

export const total = (scope: Scope) => scope.getByRole("region", { name: "Assignment" });

export const record = (scope: Scope) => scope.getByRole("textbox", { name: "Record to hand in" });

/** From the list, wins the second puzzle of `PAIR` and comes back. */
export async function winSecond(scope: Scope) {
  await tasks(scope).nth(1).click();
  await cell(scope, 2, 2).click();
  await expect(root(scope)).toHaveAttribute("data-status", "won");
  await button(scope, "Finish").click();
  await expect(tasks(scope).nth(1)).toContainText("Done");
}

/** Gives the id that a link asks for. */
export async function signIn(scope: Scope, id: string) {
  await scope.getByLabel("Student id").fill(id);
  await button(scope, "Start").click();
}
