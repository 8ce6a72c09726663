#include "choose/weights.hpp"

#include <algorithm>
#include <numeric>

namespace sde::choose {
namespace {

constexpr double kNegligible = 1e-9;
// Larger than any rounding error in a sum of loads.
constexpr double kTolerance = 1e-11;
// Added to every overload, which lies between -1 and 1, to make it positive.
constexpr double kShift = 2;

// The weights are a best strategy in the game where one player picks the items, the other picks a
// knapsack, and the stake is its overload. As a linear programme: maximise the sum of y >= 0,
// subject to (overloads + kShift) y <= 1, with a column for every choice of items. The revised
// simplex method solves it, and asks for each column as it goes. Its dual values are the weights.
class Game {
 public:
  explicit Game(const Knapsacks& knapsacks)
      : knapsacks_(knapsacks),
        rows_(knapsacks.capacities.size()),
        inverse_(rows_ * rows_),
        basic_values_(rows_, 1),
        duals_(rows_),
        column_(rows_),
        direction_(rows_),
        extras_(knapsacks.group_ends.back()) {
    for (std::size_t row = 0; row < rows_; ++row) {
      inverse_[row * rows_ + row] = 1;
    }
  }

  std::optional<std::vector<double>> solve() {
    std::vector<double> weights(rows_, 1 / static_cast<double>(rows_));
    std::vector<double> burdens(extras_.size());
    for (std::size_t pivots = 0; pivots < 10 * rows_; ++pivots) {
      const auto lowest = std::min_element(duals_.begin(), duals_.end());
      if (*lowest < -kNegligible) {
        std::fill(column_.begin(), column_.end(), 0);
        column_[static_cast<std::size_t>(lowest - duals_.begin())] = 1;
        enter_column(0);
        continue;
      }
      if (pivots > 0 && !normalise_duals(weights)) {
        break;
      }
      const double room = pick_lightest(weights) + kTolerance;
      if (room <= 0) {
        return std::nullopt;
      }
      const double share = 1 / room;
      for (std::size_t item = 0; item < burdens.size(); ++item) {
        burdens[item] = std::max(burdens[item], extras_[item] * share);
      }
      if (rows_ == 1 || !enter_column(1)) {
        break;
      }
    }
    return burdens;
  }

 private:
  bool normalise_duals(std::vector<double>& weights) const {
    double total = 0;
    for (std::size_t row = 0; row < rows_; ++row) {
      weights[row] = std::max(duals_[row], 0.0);
      total += weights[row];
    }
    for (double& weight : weights) {
      weight /= total;
    }
    return total > kNegligible;
  }

  // Blends the knapsacks, and makes a column of the items that are lightest in that blend. Returns
  // the room that they leave.
  double pick_lightest(const std::vector<double>& weights) {
    const auto weigh = [&](const double* loads) {
      return std::inner_product(weights.begin(), weights.end(), loads, 0.0);
    };
    double room = weigh(knapsacks_.capacities.data());
    for (std::size_t row = 0; row < rows_; ++row) {
      column_[row] = kShift - knapsacks_.capacities[row];
    }
    std::size_t begin = 0;
    for (const std::size_t end : knapsacks_.group_ends) {
      std::size_t lightest = begin;
      for (std::size_t item = begin; item < end; ++item) {
        extras_[item] = weigh(&knapsacks_.loads[item * rows_]);
        lightest = extras_[item] < extras_[lightest] ? item : lightest;
      }
      const double least = extras_[lightest];
      room -= least;
      for (; begin < end; ++begin) {
        extras_[begin] -= least;
      }
      for (std::size_t row = 0; row < rows_; ++row) {
        column_[row] += knapsacks_.loads[lightest * rows_ + row];
      }
    }
    return room;
  }

  // False if the column would gain nothing.
  bool enter_column(double profit) {
    const double gain =
        profit - std::inner_product(duals_.begin(), duals_.end(), column_.begin(), 0.0);
    std::size_t leaving = rows_;
    for (std::size_t row = 0; row < rows_; ++row) {
      direction_[row] =
          std::inner_product(column_.begin(), column_.end(), &inverse_[row * rows_], 0.0);
      if (direction_[row] > kNegligible &&
          (leaving == rows_ ||
           basic_values_[row] * direction_[leaving] < basic_values_[leaving] * direction_[row])) {
        leaving = row;
      }
    }
    if (gain < kNegligible || leaving == rows_) {
      return false;
    }
    double* const pivot_row = &inverse_[leaving * rows_];
    basic_values_[leaving] /= direction_[leaving];
    for (std::size_t index = 0; index < rows_; ++index) {
      pivot_row[index] /= direction_[leaving];
      duals_[index] += gain * pivot_row[index];
    }
    direction_[leaving] = 0;
    for (std::size_t row = 0; row < rows_; ++row) {
      basic_values_[row] -= direction_[row] * basic_values_[leaving];
      for (std::size_t index = 0; index < rows_; ++index) {
        inverse_[row * rows_ + index] -= direction_[row] * pivot_row[index];
      }
    }
    return true;
  }

  const Knapsacks& knapsacks_;
  std::size_t rows_;
  std::vector<double> inverse_;
  std::vector<double> basic_values_;
  std::vector<double> duals_;
  std::vector<double> column_;
  std::vector<double> direction_;
  // In the latest blend: each item's load beyond the lightest of its group.
  std::vector<double> extras_;
};

}  // namespace

std::optional<std::vector<double>> weigh_items(const Knapsacks& knapsacks) {
  return Game(knapsacks).solve();
}

}  // namespace sde::choose
