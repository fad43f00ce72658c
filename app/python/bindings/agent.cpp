#include "app/python/bindings/agent.h"

#include "app/python/bindings/game.h"
#include "app/python/bindings/queries.h"
#include "app/python/bindings/threads.h"
#include "app/python/bindings/weights.h"
#include "model/learning/weight_file.h"
#include "model/learning/zero/self_taught.h"

using namespace pybind11::literals;

namespace tf::python {

/// The self-taught agent with one set of weights. It never changes, so threads can share it.
class HeldAgent
{
public:
    HeldAgent(const HeldGame &game, const std::vector<std::string> &matrices)
        : m_game(game.played.game()), m_rules(game.played.setup().rules),
          m_start(moversView(game.played)), m_network(networkOf(architectureFor(game), matrices))
    {}

    static py::list layers(const HeldGame &game) { return layersOf(architectureFor(game)); }
    static py::list decode(const HeldGame &game, const std::string &file)
    {
        return matricesIn(file, architectureFor(game));
    }

    py::bytes encode() const
    {
        return learning::encodeNetwork(m_network, m_rules.toJson()).toStdString();
    }

    py::bytes selfPlay(int simulations, Seed seed) const
    {
        if (simulations < 1 || simulations > mostSimulations)
            throw py::value_error(
                py::str("the simulations must be from 1 to {}").format(mostSimulations));
        std::vector<zero::TrainingSample> samples;
        runWithoutGil([&](const std::stop_token &stop) {
            samples = m_game.selfTaught->selfPlay(m_network, *m_start, simulations, seed, stop);
        });
        return bytesOf(samples);
    }

    QString think(const HeldGame &game, qint64 nodes, Seed seed) const
    {
        const auto view = viewOf(game);
        QString action;
        runWithoutGil([&](const std::stop_token &stop) {
            const Thinking limits{.nodes = std::max<qint64>(1, nodes), .seed = seed, .stop = stop};
            action = m_game.selfTaught->think(m_network, *view, limits).decision.action;
        });
        return action;
    }

    py::bytes evaluate(const HeldGame &game) const
    {
        return bytesOf(std::array{m_game.selfTaught->evaluate(m_network, *viewOf(game))});
    }

private:
    static constexpr int mostSimulations = 10'000;

    static learning::Architecture architectureFor(const HeldGame &held)
    {
        const Game &game = held.played.game();
        if (!game.selfTaught)
            throw py::value_error(py::str("{} has no self-taught agent").format(game.title));
        return game.selfTaught->architecture();
    }

    static py::bytes bytesOf(std::span<const zero::TrainingSample> samples)
    {
        return {reinterpret_cast<const char *>(samples.data()), samples.size_bytes()};
    }

    std::shared_ptr<const SeatView> viewOf(const HeldGame &game) const
    {
        if (game.played.game().id != m_game.id)
            throw py::value_error(py::str("this agent plays only {}").format(m_game.title));
        return moversView(game.played);
    }

    const Game &m_game;
    RuleSet m_rules;
    std::shared_ptr<const SeatView> m_start;
    learning::Network m_network;
};

} // namespace tf::python

template <>
class pybind11::detail::type_caster<tf::python::HeldAgent>
    : public tf::python::InitialisedCaster<tf::python::HeldAgent>
{
};

namespace tf::python {

void defineAgent(py::module_ &module)
{
    auto type = bindClass<HeldAgent>(module, "Agent",
                                     "The self-taught agent's search, with one set of weights.");
    type.def(py::init<const HeldGame &, const std::vector<std::string> &>(), "game"_a,
             "matrices"_a);
    type.def_static("layers", &HeldAgent::layers, "game"_a);
    type.def_static("decode", &HeldAgent::decode, "game"_a, "file"_a);
    type.def("encode", &HeldAgent::encode);
    type.def("self_play", &HeldAgent::selfPlay, "simulations"_a, "seed"_a);
    type.def("think", &HeldAgent::think, "game"_a, "nodes"_a, "seed"_a);
    type.def("evaluate", &HeldAgent::evaluate, "game"_a);
    type.attr("MOST_FEATURES") = zero::TrainingSample::mostFeatures;
    type.attr("MOST_ACTIONS") = zero::TrainingSample::mostActions;
    type.attr("TRAITS") = std::tuple_size_v<zero::ActionTraits>;
}

} // namespace tf::python
