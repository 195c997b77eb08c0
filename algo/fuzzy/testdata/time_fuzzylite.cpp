// Times libfuzzylite: time_fuzzylite SYSTEM.fll ROWS PASSES
// prints the nanoseconds of CPU time for one evaluation, in the fastest pass over the rows.
#include <fl/Headers.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <iterator>
#include <memory>

int main(int argc, char** argv) {
    if (argc != 4) return 2;
    std::unique_ptr<fl::Engine> engine(fl::FllImporter().fromFile(argv[1]));
    std::ifstream file(argv[2]);
    const std::vector<double> values{std::istream_iterator<double>(file), {}};
    const auto& inputs = engine->inputVariables();

    double best = fl::inf;
    for (int pass = std::stoi(argv[3]); pass > 0; pass--) {
        const auto start = std::clock();
        for (size_t i = 0; i < values.size();) {
            for (auto* input : inputs) input->setValue(values[i++]);
            engine->process();
        }
        const double took = 1e9 * (std::clock() - start) / CLOCKS_PER_SEC;
        best = std::min(best, took * inputs.size() / values.size());
    }
    std::cout << best << std::endl;
}
