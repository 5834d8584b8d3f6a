// Checks a plan before and after a bad move, and prints what fits a plot.
#include <valid_plan.h>

const char text[] = ".2......9.56.8912....1..4.6.34......567.91.3..9...4..7..5.78...6.8.12....1.3..67.";
uint8_t plots[VALID_PLAN_PLOTS], flags[VALID_PLAN_PLOTS];

void setup() {
  Serial.begin(9600);
  valid_plan_parse(text, strlen(text), plots);
  Serial.println(valid_plan(plots) ? "the plan is valid" : "the plan is invalid");

  Serial.print("these fit at (2, 0):");
  for (int plant = 1; plant <= 9; plant++) {
    if (valid_plan_candidates(plots, 2, 0) >> plant & 1) {
      Serial.print(' ');
      Serial.print(plant);
    }
  }
  Serial.println();

  plots[2 * 9 + 0] = 2;
  if (valid_plan_conflicts(plots, flags) == VALID_PLAN_BED) Serial.println("plant 2 repeats in its bed");
}

void loop() {}
