#include "app/python/bindings/master.h"

#include "app/python/bindings/game.h"
#include "app/python/bindings/queries.h"
#include "app/python/bindings/threads.h"
#include "app/python/bindings/weights.h"
#include "model/games/betelgeuse/training/self_play.h"
#include "model/games/evopawness/training/self_play.h"
#include "model/learning/weight_file.h"
#include "model/learning/zero/training_sample.h"

#include <limits>

using namespace pybind11::literals;

namespace tf::python {

/// `master`'s self-play with one set of weights. It never changes, so threads can share it.
class HeldMaster
{
public:
    HeldMaster(const HeldGame &game, const std::vector<std::string> &matrices, bool isForAnyRules)
        : m_recipe(recipeFor(game)), m_network(networkOf(m_recipe.architecture, matrices))
    {
        if (!isForAnyRules)
            m_rules = game.played.setup().rules;
    }

    static learning::Recipe recipeFor(const HeldGame &held)
    {
        const Game &game = held.played.game();
        if (game.id == "evopawness")
            return evopawness::trainingRecipe();
        if (game.id == "betelgeuse")
            return betelgeuse::trainingRecipe();
        throw py::value_error(py::str("{}'s master has no network").format(game.title));
    }

    py::bytes encode() const
    {
        return learning::encodeNetwork(m_network, m_rules ? m_rules->toJson() : QJsonObject())
            .toStdString();
    }

    py::list selfPlay(Seed seed, bool givesOwnValues) const
    {
        std::vector<std::string> samples;
        runWithoutGil([&](const std::stop_token &) {
            for (learning::Example &example :
                 m_recipe.selfPlay(m_network, m_rules, m_recipe.effort, Random(seed))) {
                if (givesOwnValues)
                    putOwnValues(example);
                samples.push_back(sampleOf(example));
            }
        });
        py::list list;
        for (const std::string &sample : samples)
            list.append(py::bytes(sample));
        return list;
    }

    double contest(const HeldMaster &holder, Seed seed) const
    {
        if (holder.m_recipe.architecture.game() != m_recipe.architecture.game())
            throw py::value_error("the two are for different games");
        double utility = 0;
        runWithoutGil([&](const std::stop_token &) {
            utility = m_recipe.contest(m_network, holder.m_network, m_rules, m_recipe.effort, seed);
        });
        return utility;
    }

private:
    void putOwnValues(learning::Example &example) const
    {
        learning::Activations activations;
        m_network.forward(example.input, activations);
        for (int head = 0; head < std::ssize(example.values); ++head)
            example.values[head] = learning::utilityOfLogit(m_network.logit(activations, head, 0));
    }

    /// As threefronts.train.master lays it out.
    static std::string sampleOf(learning::Example &example)
    {
        const learning::Input &input = example.input;
        std::string bytes;
        const auto append = [&](const auto &numbers) {
            const std::span raw = std::as_bytes(std::span(numbers));
            bytes.append(reinterpret_cast<const char *>(raw.data()), raw.size());
        };
        example.nodeValues.resize(input.nodes.rows(), std::numeric_limits<float>::quiet_NaN());
        append(std::array{std::int32_t(input.nodes.rows())});
        append(example.values);
        append(example.nodeValues);
        append(input.global.values());
        append(input.nodes.values());
        if (input.nodes.rows() == 0)
            append(zero::TrainingSample::of(input, {}, {}, 0).features);
        append(input.distances);
        bytes.resize((bytes.size() + 3) / 4 * 4);
        return bytes;
    }

    learning::Recipe m_recipe;
    learning::Recipe::Rules m_rules;
    learning::Network m_network;
};

} // namespace tf::python

template <>
class pybind11::detail::type_caster<tf::python::HeldMaster>
    : public tf::python::InitialisedCaster<tf::python::HeldMaster>
{
};

namespace tf::python {

void defineMaster(py::module_ &module)
{
    const auto architectureFor = [](const HeldGame &game) {
        return HeldMaster::recipeFor(game).architecture;
    };
    auto type =
        bindClass<HeldMaster>(module, "Master", "master's self-play, with one set of weights.");
    type.def(py::init<const HeldGame &, const std::vector<std::string> &, bool>(), "game"_a,
             "matrices"_a, "any_rules"_a);
    type.def_static(
        "layers", [=](const HeldGame &game) { return layersOf(architectureFor(game)); }, "game"_a);
    type.def_static(
        "decode",
        [=](const HeldGame &game, const std::string &file) {
            return matricesIn(file, architectureFor(game));
        },
        "game"_a, "file"_a);
    type.def_static(
        "built_in",
        [=](const HeldGame &game) {
            return matricesOf(learning::builtInNetwork(architectureFor(game)));
        },
        "game"_a);
    type.def("encode", &HeldMaster::encode);
    type.def("self_play", &HeldMaster::selfPlay, "seed"_a, "own_values"_a = false);
    type.def("contest", &HeldMaster::contest, "holder"_a, "seed"_a);
}

} // namespace tf::python
