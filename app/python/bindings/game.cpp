#include "app/python/bindings/game.h"

#include "app/python/bindings/queries.h"
#include "model/base/json.h"
#include "model/games/catalog.h"
#include "model/storage/files.h"
#include "model/storage/position_file.h"
#include "model/storage/position_json.h"
#include "model/storage/save_file.h"

#include <functional>

using namespace pybind11::literals;

namespace tf::python {
namespace {

HeldGame newGame(const QString &name, const py::object &preset, const py::object &rules,
                 const py::object &seed, const py::object &start)
{
    const py::object presetText =
        py::hasattr(preset, "__fspath__") ? py::cast(pathOf(preset)) : preset;
    JsonFields request(jsonOf(
        py::dict("game"_a = name, "preset"_a = presetText, "rules"_a = rules, "start"_a = start)));
    Warnings warnings;
    auto setup = requestedSetup(request, builtInGames(), seedOrFresh(seed), &warnings);
    warnOf(warnings); // They may be why it is refused.
    return {Match(valueOf(std::move(setup)))};
}

HeldGame sample(const HeldGame &self, const py::object &seed)
{
    Setup setup = self.played.setup();
    setup.seed = seedOrFresh(seed);
    const QJsonObject position{{"view", moversView(self.played)->toJson()}};
    setup.start = valueOf(Start::read(*setup.game, setup.rules, position, nullptr, setup.seed));
    return {Match(std::move(setup)), self.ms};
}

std::optional<QStringList> actionsOf(const HeldGame &self)
{
    const auto seat = self.played.toMove();
    return seat ? self.played.view(Viewer::atSeat(*seat))->actions() : QStringList();
}

QStringList historyOf(const HeldGame &self)
{
    QStringList actions;
    for (int index = 0; index < self.played.cursor(); ++index)
        actions << self.played.entries()[index].played.action;
    return actions;
}

void undo(HeldGame &self)
{
    if (self.played.cursor() == 0)
        throw py::value_error("there is nothing to undo: the game is at its start");
    self.played.seek(self.played.cursor() - 1);
}

void save(const HeldGame &self, const py::object &path)
{
    if (const Status saved = saveMatch(self.played, pathOf(path)); !saved)
        raiseFileError(saved.error());
}

HeldGame load(const py::object &file)
{
    const QString path = pathOf(file);
    const QString place = Tr::tr("cannot open %1").arg(path);
    const auto bytes = readFile(path);
    if (!bytes)
        raiseFileError(bytes.error().at(place), path);
    Warnings warnings;
    auto match = decodeSaveOrJournal(*bytes, builtInGames(), warnings);
    warnOf(warnings);
    return {valueOf<Match>(match ? std::move(match) : match.error().at(place))};
}

} // namespace

void defineGame(py::module_ &module)
{
    auto type = bindClass<HeldGame>(module, "Game",
                                    "One game from its start. docs/bots/python.md describes it.");
    addQueries(type);
    type.def(py::init(&newGame), "name"_a, "preset"_a = py::none(), "rules"_a = py::none(),
             "seed"_a = py::none(), "start"_a = py::none());
    type.def_readwrite("ms", &HeldGame::ms);
    type.def_property_readonly("history", historyOf);
    type.def_property_readonly("level_ratings", [](const HeldGame &self) {
        std::vector<int> ratings;
        for (const Character &character : self.played.game().cast.characters)
            ratings.push_back(character.rating);
        return ratings;
    });
    type.def("actions", actionsOf);
    type.def(
        "random_action",
        [](const HeldGame &self, const py::object &seed) {
            Random random(seedOrFresh(seed));
            return moversView(self.played)->randomAction(random);
        },
        "seed"_a = py::none());
    type.def(
        "position",
        [](const HeldGame &self, std::optional<qint64> seat) {
            return dictOf(positionJson(self.played, seatIn(self.played, seat)));
        },
        "seat"_a = py::none());
    type.def(
        "play", [](HeldGame &self, const QString &action) { valueOf(self.played.play(action)); },
        "action"_a);
    type.def("undo", undo);
    type.def("sample", sample, "seed"_a = py::none());
    type.def("save", save, "path"_a);
    type.def_static("load", load, "path"_a);

    type.def("__str__", [](const HeldGame &self) { return diagramOf(self.played, std::nullopt); });
    type.def("__repr__", [](const HeldGame &self) {
        return QString("<Game of %1, at action %2>")
            .arg(self.played.game().id)
            .arg(self.played.cursor());
    });
    using Pickle = std::pair<py::bytes, std::optional<qint64>>;
    addState(
        type, [](const HeldGame &self) { return Pickle(pickled(self.played), self.ms); },
        [](const Pickle &state) { return HeldGame{unpickled(state.first), state.second}; },
        std::mem_fn(&HeldGame::copy));
}

} // namespace tf::python
