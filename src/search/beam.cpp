#include "search/beam.hpp"

#include <algorithm>
#include <set>

namespace waka::search {
namespace {

constexpr int kStepsPerRank = 4;

}  // namespace

Beam::Beam(Expedition& expedition, const std::vector<Trail>& starts, std::size_t width, Judge judge)
    : expedition_(expedition), width_(width), judge_(std::move(judge)) {
    for (Trail trail : starts) {
        trail.steps = 0;
        add(std::move(trail));
    }
}

void Beam::add(Trail trail) {
    trail.steps = std::max(trail.steps, (rank_ + 1) * kStepsPerRank);
    ranks_[trail.steps / kStepsPerRank].push_back(std::move(trail));
}

int Beam::steps() const { return rank_ * kStepsPerRank; }

std::vector<Trail> Beam::best_of(std::vector<Trail> trails) {
    std::vector<std::tuple<Cost, u64, std::size_t>> order;
    for (std::size_t i = 0; i < trails.size(); ++i)
        order.emplace_back(judge_(trails[i]), expedition_.random.next(), i);
    std::ranges::sort(order);
    std::vector<Trail> best;
    std::set<std::pair<int, int>> taken;
    for (const auto& [cost, lot, index] : order) {
        Trail& trail = trails[index];
        const Cell cell = expedition_.gait.player.cell(trail.now.state);
        if (best.size() < width_ && taken.emplace(trail.family, cell.index()).second)
            best.push_back(std::move(trail));
    }
    return best;
}

std::vector<Leg> Beam::advance() {
    auto hindmost = ranks_.extract(ranks_.begin());
    rank_ = hindmost.key();
    const std::vector<Trail> trails = best_of(std::move(hindmost.mapped()));

    Chart& chart = expedition_.chart;
    const Gait& gait = expedition_.gait;
    std::vector<std::pair<const Trail*, int>> tasks;
    for (const Trail& trail : trails) {
        for (int way = 0; way < kWays; ++way) {
            if (gait.is_pattern && opposite(way) == trail.heading) continue;
            if (chart.exit(gait.player.cell(trail.now.state), way) != Chart::Exit::Closed)
                tasks.emplace_back(&trail, way);
        }
    }
    std::vector<Leg> legs(tasks.size());
    expedition_.workers.run(tasks.size(), [&](std::size_t i, Runner& runner) {
        legs[i] = walk(runner, chart, gait, *tasks[i].first, tasks[i].second);
    });

    for (const Leg& leg : legs) {
        for (const Sighting& sighting : leg.sightings) chart.learn(sighting);
        chart.learn_gain(leg.least_gain);
        expedition_.furthest = std::max(expedition_.furthest, leg.trail.now.state.frame);
        if (leg.end == Leg::End::Goal && !expedition_.goal) expedition_.goal = leg.trail;
    }
    std::erase_if(legs,
                  [](const Leg& leg) { return leg.end == Leg::End::Lost || leg.end == Leg::End::Goal; });
    if (!expedition_.goal && !expedition_.keep_going()) expedition_.stopped = true;
    return legs;
}

std::vector<Trail> Beam::take_best() {
    std::vector<Trail> all;
    for (auto& [rank, trails] : ranks_) std::ranges::move(trails, std::back_inserter(all));
    ranks_.clear();
    return best_of(std::move(all));
}

}  // namespace waka::search
