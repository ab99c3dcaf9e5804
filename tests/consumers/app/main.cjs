require("./exercise.js");

exercise(require("slidewise")).then(report);
