// Plays and saves to the given file without end, for a test to kill. It goes on with the
// autosaved game if there is one, and prints each cursor as soon as it would be on the screen.

#include "controllers/session/document.h"
#include "model/games/catalog.h"
#include "model/storage/journal.h"
#include "tests/support/own_table.h"

#include <QCoreApplication>
#include <iostream>

using namespace tf;

// NOLINTNEXTLINE(bugprone-exception-escape): the test would then fail, as it should.
int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setOrganizationName("threefronts-tests");
    const QString path = QCoreApplication::arguments().value(1);
    const Game &game = **builtInGames().find("betelgeuse");
    test::OwnTable local(1);
    DirectClient client(local.screen);
    Document document(local.screen);
    if (const QFileInfoList kept = Journal::listIdle(); kept.isEmpty())
        document.start(Match(Setup::withDefaultSeats(game, game.schema.defaults(), 1)));
    else if (!document.resume(kept.first().filePath(), builtInGames()))
        return 1;

    const auto playAndSave = [&] {
        // Repeating a standing order keeps the game going for thousands of actions.
        const Frame &frame = client.frame();
        return local.host().play(
                   frame.step % 500 == 499 ? "end" : QString("rally %1 3").arg(*frame.toMove + 1))
               && document.saveAs(path);
    };
    bool isGoingOn = playAndSave();
    QObject::connect(&client, &Client::frameChanged, [](const Frame &frame) {
        std::cout << frame.step << '\n' << std::flush;
    });
    while (isGoingOn)
        isGoingOn = playAndSave();
    return 1;
}
