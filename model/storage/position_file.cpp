#include "model/storage/position_file.h"

#include "model/base/json.h"
#include "model/storage/journal_file.h"
#include "model/storage/json_layout.h"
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

Expected<PositionFile> positionInObject(QJsonObject object, const Catalog &catalog,
                                        const Game *wanted)
{
    if (wanted)
        object = withDefaults(object, {{"game", wanted->id}});
    const QJsonValue nested = object.take("start");
    JsonFields fields(object);
    const auto setup = Setup::fromJson(fields, catalog, 0);
    if (!setup)
        return setup.error();

    const bool hasRules = fields.has("rules") || fields.has("preset");
    object.remove("preset");
    return PositionFile{setup->game, hasRules ? std::optional(setup->rules) : std::nullopt,
                        nested.isObject() ? nested.toObject() : object};
}

Expected<PositionFile> anyPosition(const QByteArray &bytes, const Catalog &catalog,
                                   const Game *wanted, Warnings *warnings)
{
    if (isJournal(bytes))
        return positionInSave(bytes, catalog, warnings);
    auto object = parseJsonObject(bytes);
    if (object)
        object = withStandardKeys(*object, {"format", "game", "preset", "rules", "start"}, nullptr);
    if (!object)
        return object.error();
    return object->contains("format") ? positionInSave(bytes, catalog, warnings)
                                      : positionInObject(*object, catalog, wanted);
}

} // namespace

Expected<PositionFile> PositionFile::decode(const QByteArray &bytes, const Catalog &catalog,
                                            const Game *wanted, Warnings *warnings)
{
    auto file = anyPosition(bytes, catalog, wanted, warnings);
    if (file && wanted && file->game->id != wanted->id)
        return Error{
            Tr::tr("this is a position of %1, not of %2").arg(file->game->title, wanted->title)};
    return file;
}

QByteArray encodePosition(const Game &game, const RuleSet &rules, const Start &start)
{
    const QJsonObject position = start.toJson();
    return jsonBlock('{',
                     {jsonField("game", jsonText(game.id)),
                      jsonField("toMove", jsonText(position["toMove"])),
                      jsonField("view", readableJson(position["view"])),
                      jsonField("rules", jsonText(rules.toJson()))},
                     '}')
           + '\n';
}

} // namespace tf
