#include "model/storage/position_file.h"

#include "model/base/json.h"
#include "model/storage/journal_file.h"
#include "model/storage/json_layout.h"
#include "model/storage/mission_file.h"
#include "model/storage/preset_store.h"
#include "model/storage/save_file.h"

namespace tf {

namespace {

Expected<PositionFile> positionInSave(const QByteArray &bytes, const Catalog &catalog,
                                      Warnings *warnings)
{
    Warnings found;
    const auto match = decodeSaveOrJournal(bytes, catalog, found);
    if (!match)
        return match.error();
    if (warnings)
        *warnings << found;
    if (!match->toMove())
        return Error{Tr::tr("the game is over at its cursor")};
    return PositionFile{&match->game(), match->setup().rules, match->startAt(match->cursor())};
}

/// Reads positions of one catalog, each of which may wrap another as its "start".
class PositionReader
{
public:
    PositionReader(const Catalog &catalog, Warnings *warnings)
        : m_catalog(catalog), m_warnings(warnings)
    {}

    /// One that names no game is of `likely`.
    Expected<PositionFile> inText(const QByteArray &bytes, const Game *likely) const
    {
        // Only a save can have reason to be longer, and it knows its own limits.
        const Status fits = checkPositionSize(bytes.size());
        if (!fits && !bytes.contains("\"format\""))
            return fits.error();
        if (!fits || isJournal(bytes))
            return positionInSave(bytes, m_catalog, m_warnings);
        const auto object = parsePastedObject(bytes);
        return object ? inObject(*object, likely) : object.error();
    }

    Expected<PositionFile> inObject(const QJsonObject &given, const Game *likely) const
    {
        auto object =
            withStandardKeys(given, {"format", "game", "preset", "rules", "start"}, nullptr);
        if (!object)
            return object.error();
        if (object->contains("format") && object->value("format").toString() != missionFormat)
            return positionInSave(jsonText(*object), m_catalog, m_warnings);

        JsonFields fields(*object);
        auto file = gameAndStart(fields, likely);
        if (!file)
            return file;
        if (fields.has("start")) {
            warnOfFieldsBesideStart(*object);
        } else {
            file->start = *object;
            file->start.remove("preset");
            file->start.remove("start");
        }
        // Text from anywhere may name a preset, but never a file to open.
        return withRules(*file, fields, &PresetStore::find);
    }

    /// The game that the fields or else their start name, and that start with its own rules.
    Expected<PositionFile> gameAndStart(JsonFields &fields, const Game *likely) const
    {
        const bool namesGame = fields.has("game") || (!likely && !fields.has("start"));
        const auto game = namesGame ? m_catalog.find(fields.text("game")) : likely;
        const QJsonObject start = fields.object("start");
        if (!fields.status() || !game)
            return fields.status() ? game.error() : fields.status().error();
        if (!fields.has("start"))
            return PositionFile{*game};
        auto inner = inObject(start, *game);
        if (!inner)
            return inner.error().at("start");
        if (namesGame && inner->game != *game)
            return Error{Tr::tr("the start is a position of '%1', not of '%2'")
                             .arg(inner->game->id, (*game)->id)};
        return inner;
    }

    /// A "preset" among the fields replaces the file's rules, and their "rules" change them.
    Expected<PositionFile> withRules(PositionFile file, JsonFields &fields,
                                     decltype(&PresetStore::find) findPreset) const
    {
        const RuleSchema &schema = file.game->schema;
        const QString preset = fields.text("preset", QString());
        const QJsonObject changes = fields.object("rules");
        if (!fields.status())
            return fields.status().error();
        if (!fields.has("preset") && !fields.has("rules"))
            return file;
        const auto base = fields.has("preset")
                              ? (PresetStore(*file.game).*findPreset)(preset, m_warnings)
                              : file.rules.value_or(schema.defaults());
        const auto rules = base ? schema.change(*base, changes) : base.error();
        if (!rules)
            return rules.error();
        file.rules = *rules;
        return file;
    }

private:
    void warnOfFieldsBesideStart(const QJsonObject &object) const
    {
        for (const QString key : {"toMove", "view"}) {
            if (m_warnings && object.contains(key))
                *m_warnings << Tr::tr("the field '%1' was ignored beside 'start'; it belongs in it")
                                   .arg(key);
        }
    }

    const Catalog &m_catalog;
    Warnings *m_warnings;
};

} // namespace

Expected<PositionFile> PositionFile::decode(const QByteArray &bytes, const Catalog &catalog,
                                            const Game *wanted, Warnings *warnings)
{
    auto file = PositionReader(catalog, warnings).inText(bytes, wanted);
    if (file && wanted && file->game->id != wanted->id)
        return Error{
            Tr::tr("this is a position of %1, not of %2").arg(file->game->title, wanted->title)};
    return file;
}

Status checkPositionSize(qsizetype bytes)
{
    constexpr qsizetype largestPositionMiB = 4;
    if (bytes <= largestPositionMiB << 20)
        return {};
    return Error{
        Tr::tr("it is larger than %1 MiB, the limit for a position").arg(largestPositionMiB)};
}

Expected<Setup> requestedSetup(JsonFields &request, const Catalog &catalog, Seed defaultSeed,
                               Warnings *warnings)
{
    const PositionReader reader(catalog, warnings);
    const Seed seed = request.seed("seed", defaultSeed);
    auto file = reader.gameAndStart(request, nullptr);
    if (file)
        file = reader.withRules(*file, request, &PresetStore::findOrOpen);
    if (!file)
        return file.error();

    const Game &game = *file->game;
    Setup setup = Setup::withDefaultSeats(game, file->rules.value_or(game.schema.defaults()), seed);
    if (!request.has("start"))
        return setup;
    const auto start = Start::read(game, setup.rules, file->start, warnings, seed);
    if (!start)
        return start.error().at("start");
    setup.start = *start;
    return setup;
}

QByteArray encodePosition(const Game &game, const RuleSet &rules, const QJsonObject &position)
{
    return jsonBlock('{',
                     {jsonField("game", jsonText(game.id)),
                      jsonField("toMove", jsonText(position["toMove"])),
                      jsonField("view", readableJson(position["view"])),
                      jsonField("rules", jsonText(rules.toJson()))},
                     '}')
           + '\n';
}

} // namespace tf
