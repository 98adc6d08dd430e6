// Stands in for the command, and prints the arguments that a shell has given it.

#include <stdio.h>

int main(int count, char **arguments) {
  for (int i = 1; i < count; i++) printf("[%s]", arguments[i]);
  puts("");
}
