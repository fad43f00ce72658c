#include "app/python/bindings/game.h"

#include "app/python/bindings/queries.h"
#include "model/base/json.h"
#include "model/base/seed.h"
#include "model/games/catalog.h"
#include "model/storage/files.h"
#include "model/storage/position_json.h"
#include "model/storage/save_file.h"

using namespace pybind11::literals;

namespace tf::python {
namespace {

Seed seedOrFresh(const py::object &seed)
{
    return seed.is_none() ? freshSeed() : valueOf(parseSeed(seedText(seed).cast<QString>()));
}

HeldGame newGame(const QString &name, const py::object &preset, const py::object &rules,
                 const py::object &seed, const py::object &start)
{
    QJsonObject request = jsonOf(
        py::dict("game"_a = name, "preset"_a = preset, "rules"_a = rules, "start"_a = start));
    // A position comes with its rules, which hold unless a preset is named.
    const QJsonValue position = request.value("start");
    if (preset.is_none() && position["rules"].isObject()
        && (rules.is_none() || request.value("rules").isObject()))
        request["rules"] =
            withDefaults(request.value("rules").toObject(), position["rules"].toObject());
    if (const QString own = position["game"].toString(name);
        own.trimmed().compare(name.trimmed(), Qt::CaseInsensitive) != 0)
        throw py::value_error(
            py::str("the start is a position of {!r}, not of {!r}").format(own, name));

    JsonFields fields(request);
    Warnings warnings;
    Setup setup = valueOf(Setup::fromJson(fields, builtInGames(), seedOrFresh(seed), &warnings));
    warnOf(warnings);
    return {Match(std::move(setup))};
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
    py::class_<HeldGame> type(module, "Game",
                              "One game from its start. docs/python.md describes it.");
    addQueries(type);
    type.def(py::init(&newGame), "name"_a, "preset"_a = py::none(), "rules"_a = py::none(),
             "seed"_a = py::none(), "start"_a = py::none());
    type.def_readwrite("ms", &HeldGame::ms);
    type.def_property_readonly("history", historyOf);
    type.def_property_readonly(
        "level_ratings", [](const HeldGame &self) { return self.played.game().levelRatings; });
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
    type.def("copy", &HeldGame::copy);
    type.def("sample", sample, "seed"_a = py::none());
    type.def("save", save, "path"_a);
    type.def_static("load", load, "path"_a);

    type.def("__copy__", &HeldGame::copy);
    type.def("__deepcopy__", [](const HeldGame &self, const py::object &) { return self.copy(); });
    type.def("__str__", [](const HeldGame &self) { return diagramOf(self.played, std::nullopt); });
    type.def("__repr__", [](const HeldGame &self) {
        return QString("<Game of %1, at action %2>")
            .arg(self.played.game().id)
            .arg(self.played.cursor());
    });
    using Pickle = std::pair<py::bytes, std::optional<qint64>>;
    type.def(py::pickle(
        [](const HeldGame &self) { return Pickle(pickled(self.played), self.ms); },
        [](const Pickle &state) { return HeldGame{unpickled(state.first), state.second}; }));
}

} // namespace tf::python
