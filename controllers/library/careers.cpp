#include "controllers/library/careers.h"

#include "controllers/library/records.h"
#include "controllers/library/result_index.h"

#include <QFile>
#include <QSettings>

namespace tf {

namespace {

QString tutorialKey(const Game &game, int number)
{
    return QString("tutorialDone/%1%2").arg(game.id).arg(number + 1);
}

} // namespace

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

bool isTutorialDone(const Game &game, int number)
{
    return QSettings().value(tutorialKey(game, number)).toBool();
}

void noteTutorialDone(const Game &game, int number)
{
    QSettings().setValue(tutorialKey(game, number), true);
}

} // namespace tf
