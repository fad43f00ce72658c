#pragma once

#include "controllers/session/document.h"
#include "model/storage/folders.h"
#include "tests/support/matches.h"
#include "tests/support/own_table.h"
#include "tests/support/system.h"

namespace tf::test {

/// As much of the program as keeps a game on disk.
struct RunningCopy
{
    OwnTable game{1};
    Host &host = game.host();
    Document document{game.screen};

    void start(const QString &actions)
    {
        document.start(Match(setupOf("evopawness")));
        play(actions);
    }
    Status branchAt(int step)
    {
        game.screen.handle(request::LookAt{step});
        return document.branch();
    }

    void play(const QString &actions)
    {
        for (const QString &action : actions.split(u' ', Qt::SkipEmptyParts))
            VERIFY_OK(host.play(action));
    }
};

inline QStringList journals()
{
    QStringList paths;
    for (const QFileInfo &file : dataFolder("autosave").entryInfoList({"*.tfjournal"}))
        paths << file.filePath();
    return paths;
}

} // namespace tf::test
