#include "controllers/coach/habit_run.h"

#include "controllers/profile/library.h"
#include "controllers/profile/profile.h"
#include "controllers/screen/screen.h"
#include "model/storage/past_games.h"
#include "model/storage/save_file.h"

#include <algorithm>

namespace tf {
namespace {

/// As the user saw them, leaving out the game with this key.
Past otherGamesLike(ProfileStore &store, const Catalog &catalog, const Setup &setup,
                    const QByteArray &key)
{
    Past past;
    QList<QByteArray> saves = library::latestSavesLike(store, setup, mostPastGames);
    std::ranges::reverse(saves);
    for (const QByteArray &save : std::as_const(saves)) {
        const auto match = decodeMatch(save, catalog);
        if (match && match->outcome() && match->setup().humans().size() == 1
            && library::keyOf(*match) != key)
            remember(past, *match, match->setup().humans().first());
    }
    return past;
}

} // namespace

HabitRun::HabitRun(const Catalog &catalog, Screen &screen, const ReviewRun &review,
                   Profile &profile)
    : m_catalog(catalog), m_screen(screen), m_review(review), m_profile(profile)
{
    connect(&review, &ReviewRun::changed, this, &HabitRun::followReview);
}

bool HabitRun::applies() const
{
    if (!m_review.isOpen() || !m_screen.table().match())
        return false;
    const Match &match = *m_screen.table().match();
    return match.game().coach->findsHabits() && match.outcome()
           && match.setup().humans().size() == 1;
}

void HabitRun::followReview()
{
    if (!m_review.isOpen()) {
        m_thread.cancel();
        m_request.reset();
        m_report.reset();
        emit changed();
    }
    if (m_request || m_review.isRunning() || !applies())
        return;
    const Match &match = *m_screen.table().match();
    m_request = std::make_unique<QObject>();
    m_profile.read(
        m_request.get(),
        [&catalog = m_catalog, setup = match.setup(), key = library::keyOf(match)](
            ProfileStore &store) { return otherGamesLike(store, catalog, setup, key); },
        [this](const Expected<Past> &past) { study(past ? *past : Past()); });
}

void HabitRun::study(Past past)
{
    const Match &match = *m_screen.table().match();
    remember(past, match, match.setup().humans().first());
    m_thread.start([this, &coach = *match.game().coach, past = std::move(past),
                    time = 2 * m_pace.thinkingTime](const AiThread::Job &job) {
        job.report([this, report = coach.habits(past, {.time = time, .stop = job.stopToken()})] {
            m_report = report;
            emit changed();
        });
    });
}

} // namespace tf
