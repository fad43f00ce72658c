#pragma once

#include "app/python/bindings/conversions.h"
#include "model/match/match.h"

// What Python may ask of a match without changing it.

namespace tf::python {

/// The seat that was named, or else the one to move, or else the first.
int seatIn(const Match &match, std::optional<qint64> seat);
/// That of the seat to move, in a game that is not over.
std::shared_ptr<const SeatView> moversView(const Match &match);
std::optional<std::vector<int>> utilityOf(const Match &match);
QString diagramOf(const Match &match, std::optional<qint64> seat);
/// Lets other threads run, and heeds Ctrl-C.
QString think(const Match &match, const py::dict &request);

py::bytes pickled(const Match &match);
Match unpickled(const py::bytes &bytes);

/// For a class with a match().
template <class Holder>
void addQueries(py::class_<Holder> &type)
{
    using namespace py::literals;
    const auto property = [&](const char *name, auto read) {
        type.def_property_readonly(name, [read](const Holder &self) { return read(self.match()); });
    };
    property("name", [](const Match &match) { return match.game().id; });
    property("rules", [](const Match &match) { return dictOf(match.setup().rules.toJson()); });
    property("seats", [](const Match &match) { return match.seatCount(); });
    property("turn", [](const Match &match) { return match.turn(); });
    property("to_move", [](const Match &match) { return match.toMove(); });
    property("over", [](const Match &match) { return !match.toMove(); });
    property("utility", utilityOf);
    property("winner", [](const Match &match) {
        const auto outcome = match.outcome();
        return outcome ? outcome->winner() : std::nullopt;
    });
    property("ending", [](const Match &match) {
        const auto outcome = match.outcome();
        return outcome ? std::optional(endingId(outcome->ending)) : std::nullopt;
    });
    type.def(
        "is_in",
        [](const Holder &self, qint64 seat) {
            return self.match().isIn(seatIn(self.match(), seat));
        },
        "seat"_a);
    type.def(
        "diagram",
        [](const Holder &self, std::optional<qint64> seat) {
            return diagramOf(self.match(), seat);
        },
        "seat"_a = py::none());
    type.def(
        "think",
        [](const Holder &self, const QString &level, const py::object &ms, const py::object &nodes,
           const py::object &seed, const py::object &threads, const py::object &past) {
            return think(self.match(), py::dict("level"_a = level, "ms"_a = ms, "nodes"_a = nodes,
                                                "seed"_a = seedText(seed), "threads"_a = threads,
                                                "past"_a = past));
        },
        "level"_a = "master", "ms"_a = py::none(), "nodes"_a = py::none(), "seed"_a = py::none(),
        "threads"_a = 1, "past"_a = py::none());
}

} // namespace tf::python
