export const source = "__mocks__";
