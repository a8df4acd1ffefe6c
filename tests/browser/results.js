// What tests of a report's pages know about results and rows.

export const isPass = (result) => result.verdict === "pass" && result.reason !== "wrong";
export const isMiss = (result) => result.verdict === "fail" || result.reason === "wrong";

export const texts = (page, selector) => page.locator(selector).allTextContents();

/** The IDs in the matrix. */
export const matrix = (page) => texts(page, ".matrix tbody th");
