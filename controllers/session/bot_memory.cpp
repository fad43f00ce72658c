#include "controllers/session/bot_memory.h"

#include "controllers/profile/library.h"
#include "controllers/profile/profile.h"
#include "controllers/table/table.h"
#include "model/storage/past_games.h"
#include "model/storage/save_file.h"

#include <algorithm>

namespace tf {

namespace {

Past pastAgainstUser(ProfileStore &store, const Catalog &catalog, const Setup &setup)
{
    Past past;
    // Some will turn out to have been against people.
    QList<QByteArray> saves = library::latestSavesLike(store, setup, 2 * mostPastGames);
    std::ranges::reverse(saves);
    for (const QByteArray &save : std::as_const(saves)) {
        auto match = decodeMatch(save, catalog);
        if (!match)
            continue;
        match->seek(match->length());
        const Setup &then = match->setup();
        // A game that has been taken back from its end must not tell of itself.
        if (match->outcome() && then.opponent() && then.seats.size() == 2
            && then.seed != setup.seed)
            remember(past, *match, 1 - then.humans().first());
    }
    return past;
}

} // namespace

BotMemory::BotMemory(const Catalog &catalog, Table &table, Profile &profile)
    : m_catalog(catalog), m_table(table), m_profile(profile)
{
    for (const auto change : {&Host::started, &Host::reseated})
        connect(&table.host(), change, this, &BotMemory::recall);
}

void BotMemory::setEnabled(bool isEnabled)
{
    if (std::exchange(m_isEnabled, isEnabled) == isEnabled || !m_table.match())
        return;
    recall();
    m_table.host().proceed();
}

void BotMemory::recall()
{
    const int number = ++m_recalls;
    m_table.autoplay().setPast(isWanted() ? std::nullopt : std::optional(Past()));
    if (!isWanted())
        return;
    m_profile.read(
        this,
        [&catalog = m_catalog, setup = m_table.match()->setup()](ProfileStore &store) {
            return pastAgainstUser(store, catalog, setup);
        },
        [this, number](const Expected<Past> &past) {
            if (number != m_recalls || !m_table.match())
                return;
            m_table.autoplay().setPast(past ? *past : Past());
            m_table.host().proceed();
        });
}

bool BotMemory::isWanted() const
{
    const Setup &setup = m_table.match()->setup();
    const auto level = setup.opponent().value_or(Player()).level();
    return m_isEnabled && !setup.start && !m_table.party() && !m_table.judge().objective() && level
           && setup.game->firstToRemember && *level >= *setup.game->firstToRemember;
}

} // namespace tf
