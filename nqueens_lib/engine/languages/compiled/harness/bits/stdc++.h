// Stands in for GCC's header of this name, which Clang lacks.

#include <chrono>
#include <fstream>
#include <iomanip>
#include <list>
#include <optional>
#include <random>
#include <ranges>
#include <regex>
#include <span>

#include "usual.hpp"
