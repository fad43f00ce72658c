#include "model/storage/past_games.h"

#include "model/base/json.h"
#include "model/storage/position_json.h"

#include <QJsonArray>

namespace tf {

namespace {

Expected<PastGame> pastGameIn(const QJsonValue &json, const Game &game)
{
    if (!json.isObject())
        return Error{Tr::tr("expected a finished position, not %1").arg(quotedJson(json))};
    JsonFields fields(json.toObject());
    const QString id = fields.text("game");
    if (fields.status() && id != game.id)
        fields.fail(Tr::tr("it is a game of %1, not of %2").arg(quoted(id), game.id));
    if (!fields.flag("over"))
        fields.fail(Tr::tr("that game is not over"));
    const auto rules = game.schema.change(game.schema.defaults(), fields.object("rules"));
    const QJsonObject viewJson = fields.object("view");
    if (!fields.status() || !rules)
        return fields.status() ? rules.error() : fields.status().error();
    const auto view = game.viewFromJson(*rules, viewJson);
    return view ? Expected(PastGame{*view, json.toObject()}) : view.error().at("view");
}

} // namespace

void remember(Past &past, const Match &match, int seat)
{
    past << PastGame{match.view(Viewer::atSeat(seat)), finishedPositionJson(match, seat)};
    if (past.size() > mostPastGames)
        past.removeFirst();
}

Expected<Past> readPast(JsonFields &request, const Game &game)
{
    const QJsonArray list = request.array("past");
    if (!request.status())
        return request.status().error();
    Past past;
    for (qsizetype index = std::max<qsizetype>(0, list.size() - mostPastGames); index < list.size();
         ++index) {
        const auto each = pastGameIn(list[index], game);
        if (!each)
            return each.error().at(QString("past[%1]").arg(index));
        past << *each;
    }
    return past;
}

} // namespace tf
