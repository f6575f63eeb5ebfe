// Searches soups of Life with lifelib, by apgsearch's method, as a peer for `cargo lab soups`.
// Usage: lifelib-soups ROOT COUNT. It prints the seconds and the number of objects as JSON.

#include <chrono>
#include <iostream>

#include "classifier.h"
#include "incubator.h"
#include "soup/hashsoup.h"
#include "upattern.h"

using Universe = apg::upattern<apg::VTile28, 28, 28>;

constexpr int STRIDE = 12;
constexpr int QUIET_SAMPLES = 8;
constexpr int MOST_GENERATIONS = 40000;

/// Runs until the population has been the same for several samples. Every common period divides the stride.
void settle(Universe &universe) {
    int last = -1, quiet = 0;
    for (int generation = 0; generation < MOST_GENERATIONS && quiet < QUIET_SAMPLES;) {
        int stride = generation < 6000 ? STRIDE : 5 * STRIDE;
        universe.advance(0, 0, stride);
        generation += stride;
        int population = universe.totalPopulation();
        quiet = population == last ? quiet + 1 : 0;
        last = population;
    }
}

int main(int, char **arguments) {
    apg::lifetree<uint32_t, 1> tree(500);
    apg::classifier classifier(&tree, "b3s23");
    classifier.gmax = 1024;
    std::map<std::string, int64_t> census;
    auto began = std::chrono::steady_clock::now();
    for (int number = 0; number < std::stoi(arguments[2]); number++) {
        auto soup = apg::hashsoup(arguments[1] + std::to_string(number), "C1");
        Universe universe;
        universe.insertPattern(soup);
        settle(universe);
        universe.clearHistory();
        universe.decache();
        universe.advance(0, 1, 2 * STRIDE);
        apg::incubator<56, 56> ash;
        apg::copycells(&universe, &ash);
        classifier.deeppurge(census, ash, nullptr, true, false);
    }
    std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - began;
    int64_t objects = 0;
    for (auto &[code, count] : census) objects += count;
    std::cout << "{\"seconds\":" << seconds.count() << ",\"objects\":" << objects << "}\n";
}
