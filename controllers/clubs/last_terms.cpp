#include "controllers/clubs/last_terms.h"

#include "model/base/json.h"

#include <QSettings>

namespace tf {

void rememberTerms(const club::Terms &terms)
{
    QSettings settings;
    settings.setValue("offers/" + terms.game, QString::fromUtf8(jsonText(terms.toJson())));
    settings.setValue("offers/latest", terms.game);
}

club::Terms lastTerms(const Game &game)
{
    const auto kept = parseJsonObject(QSettings().value("offers/" + game.id).toString().toUtf8());
    JsonFields fields(kept ? *kept : QJsonObject());
    if (club::Terms terms = club::Terms::read(fields);
        fields.status() && terms.setup(Catalog{{game}}))
        return terms;
    return {.game = game.id,
            .preset = game.firstPreset,
            .clock = *TimeControl::parse(game.hasLongTurns ? "2m" : "10+5"),
            .isRated = true};
}

const Game &lastOfferedGame(const Catalog &catalog)
{
    const auto game = catalog.find(QSettings().value("offers/latest").toString());
    return game ? **game : catalog.games.first();
}

} // namespace tf
