#include "controllers/coach/self_taught_survey.h"

#include "model/base/text.h"
#include "model/bots/bot.h"

#include <QLocale>

namespace tf {

std::optional<Player> selfTaughtIn(const PublicSetup &setup, int toMove)
{
    for (const Player &player : QList<Player>{setup.seats[toMove].player} + setup.players()) {
        if (player.weights())
            return player;
    }
    return std::nullopt;
}

Survey selfTaughtSurvey(const Player &player, const PublicSetup &setup, const SeatView &view,
                        int toMove, const Thinking &thinking)
{
    const auto bot = Bot::of(player, *setup.game, setup.rules);
    if (!bot)
        return {.caption = capitalized(bot.error().message)};
    const auto [decision, candidates] = bot->search(view, thinking);

    // The search's favourites, and the policy's own if the search has turned against it.
    constexpr int mostShown = 4;
    constexpr double leastShare = 0.02;
    const double highestPrior =
        std::ranges::max(candidates, {}, &zero::SearchResult::Candidate::prior).prior;
    const Coach &coach = *setup.game->coach;
    QList<Mark> marks;
    QStringList listed;
    for (const auto &[action, prior, visits] : candidates) {
        const double share = visits / double(decision.nodes);
        const bool isFavoured =
            listed.isEmpty() || (share >= leastShare && listed.size() < mostShown);
        if (!isFavoured && prior < highestPrior)
            continue;
        const QString figures = QString("%1 → %2").arg(percentText(prior), percentText(share));
        listed << action + u' ' + figures;
        for (Mark mark : coach.marksOf(view, action)) {
            mark.label = (mark.label + u' ' + figures).trimmed();
            marks << mark;
        }
    }
    return {marks,
            Tr::tr("Policy → share of %1 visits:  %2")
                .arg(QLocale().toString(decision.nodes), listed.join(",  ")),
            (1 + (toMove == 0 ? decision.value : -decision.value)) / 2, true};
}

} // namespace tf
