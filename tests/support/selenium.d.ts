// Selenium has these two as folders, and its types have them as files.

declare module "selenium-webdriver/http/index.js" {
  export * from "selenium-webdriver/http.js";
}

declare module "selenium-webdriver/remote/index.js" {
  export * from "selenium-webdriver/remote.js";
}
