#include "tests/fuzz/profile.h"

#include "controllers/profile/library.h"
#include "controllers/profile/profile_text.h"
#include "controllers/profile/progress.h"
#include "controllers/profile/records.h"
#include "model/games/catalog.h"

#include <QBuffer>

using namespace tf;

namespace {

void readAsTheWindowDoes(ProfileStore &store)
{
    const UserProgress found = progress::read(store, builtInGames());
    records::table(store, builtInGames());
    for (const Game &game : builtInGames().games) {
        found.careers[game.id].ratingText();
        puzzleRating(found.puzzleTries, game.id);
        records::ratingHistory(store, game, 10);
    }
    for (const LibraryGame &game : library::list(store, {}, 0, 10)) {
        [[maybe_unused]] const auto save = library::saveOf(store, game.key);
        library::reviewOf(store, game.key);
    }
}

} // namespace

bool fuzzProfile(const QByteArray &text)
{
    QBuffer buffer;
    buffer.setData(text);
    buffer.open(QIODevice::ReadOnly);
    ProfileStore store({}, ProfileStore::Mode::Create);
    ProfileMerger merger(store);
    const TextReport report = readProfileText(buffer, [&](const ProfileRow &row) {
        if (const auto again = ProfileRow::parse(row.line()); !again || again->line() != row.line())
            qFatal("a row did not survive being written:\n%s", row.line().constData());
        merger.take(row);
    });
    records::rateNewResults(store);
    readAsTheWindowDoes(store);
    // Whatever is let in must never look like damage afterwards.
    store.verify();
    if (!store.status())
        qFatal("%s", qPrintable(store.status().error().message));
    return bool(report.status);
}
