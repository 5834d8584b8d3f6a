document.querySelector("output").textContent = await import(
  "./node_modules/valid-plan/index.js"
).then(
  ({ validPlan }) => validPlan(".".repeat(81)),
  (error) => error.message,
);
