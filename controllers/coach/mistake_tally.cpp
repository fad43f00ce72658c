#include "controllers/coach/mistake_tally.h"

#include "controllers/coach/review_json.h"
#include "controllers/profile/library.h"
#include "model/base/text.h"
#include "model/storage/save_file.h"

#include <algorithm>
#include <cmath>

namespace tf {
namespace {

int timesIn(const QList<QStringList> &games, const QString &idea)
{
    int times = 0;
    for (const QStringList &game : games)
        times += int(game.count(idea));
    return times;
}

MistakeTally::Trend trendOf(const QList<QStringList> &games, const QString &idea)
{
    using Trend = MistakeTally::Trend;
    const qsizetype half = games.size() / 2;
    if (half < 2)
        return Trend::Unknown;
    const int earlier = timesIn(games.first(half), idea);
    const int later = timesIn(games.last(half), idea);
    // Chance alone parts two counts by about the root of their sum.
    if (std::abs(later - earlier) <= std::sqrt(later + earlier))
        return Trend::Steady;
    return later < earlier ? Trend::Falling : Trend::Rising;
}

/// Nothing if the game has no review, or one that was made before faults had reasons.
std::optional<QStringList> ideasOfFaults(ProfileStore &store, const Catalog &catalog,
                                         const QByteArray &key)
{
    const QByteArray review = library::reviewOf(store, key);
    if (review.isEmpty())
        return std::nullopt;
    const auto save = library::saveOf(store, key);
    if (!save)
        return std::nullopt;
    const auto match = decodeMatch(*save, catalog);
    if (!match || match->setup().humans().size() != 1)
        return std::nullopt;
    const int seat = match->setup().humans().first();
    QStringList ideas;
    for (const ReviewedAction &action : decodeReview(review, match->seatCount())) {
        if (action.seat == seat && action.isFault())
            ideas << action.judgement->reason.idea;
    }
    if (!ideas.isEmpty() && ideas.count(QString()) == ideas.size())
        return std::nullopt;
    return ideas;
}

} // namespace

QString MistakeTally::text() const
{
    const std::array forms{Tr::tr("%1 in %2"), Tr::tr("%1 in %2, and getting rarer"),
                           Tr::tr("%1 in %2, and holding steady"),
                           Tr::tr("%1 in %2, and getting more common")};
    return forms.at(std::size_t(trend))
        .arg(Tr::tr("%n time(s)", nullptr, count), Tr::tr("%n reviewed game(s)", nullptr, games));
}

QList<MistakeTally> tallyMistakes(const QList<QStringList> &games, const QList<Idea> &ideas)
{
    QList<MistakeTally> tallies;
    for (const Idea &idea : ideas) {
        if (const int count = timesIn(games, idea.id); count > 0)
            tallies << MistakeTally{idea, count, int(games.size()), trendOf(games, idea.id)};
    }
    std::ranges::stable_sort(tallies, std::greater(), &MistakeTally::count);
    return tallies;
}

QList<MistakeTally> recentMistakes(ProfileStore &store, const Catalog &catalog, const Game &game)
{
    constexpr int mostListed = 200;
    constexpr qsizetype mostReviewed = 20;
    const QList<Idea> ideas = game.coach->ideas();
    if (ideas.isEmpty())
        return {};
    QList<QStringList> games;
    for (const LibraryGame &listed : library::list(store, {.game = game.id}, 0, mostListed)) {
        if (!listed.utility || games.size() == mostReviewed)
            continue;
        if (const auto found = ideasOfFaults(store, catalog, listed.key))
            games.prepend(*found);
    }
    return tallyMistakes(games, ideas);
}

} // namespace tf
