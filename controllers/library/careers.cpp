#include "controllers/library/careers.h"

#include "controllers/library/records.h"
#include "controllers/library/result_index.h"

#include <QFile>
#include <QSettings>

namespace tf {

void Careers::reload()
{
    if (!QFile::exists(resultsPath())) {
        setRows(QList<Career>(m_catalog.games.size()));
        return;
    }
    m_loader.start([this](const AiThread::Job &job) {
        QList<Career> careers;
        for (const Game &game : m_catalog.games)
            careers << records::career(game);
        job.report([this, careers] { setRows(careers); });
    });
}

bool isTutorialDone(const Game &game)
{
    return QSettings().value("tutorialDone/" + game.id).toBool();
}

void noteTutorialDone(const Game &game)
{
    QSettings().setValue("tutorialDone/" + game.id, true);
}

} // namespace tf
