#include "controllers/document.h"

#include "model/core/save_file.h"

#include <QDateTime>

namespace tf {

Document::Document(GameController &controller, QObject *parent)
    : QObject(parent), m_controller(controller)
{
    connect(&controller, &GameController::stateChanged, this, &Document::changed);
}

void Document::start(Match match, const QString &path)
{
    m_path = path;
    m_savedRevision = match.revision();
    m_controller.start(std::move(match));
}

void Document::close()
{
    m_path.clear();
    m_controller.close();
}

Status Document::saveAs(const QString &path)
{
    const Match *match = m_controller.match();
    if (!match)
        return Error{tr("no game is open")};
    Status saved = saveMatch(*match, path);
    if (saved) {
        m_path = path;
        m_savedRevision = match->revision();
        emit changed();
    }
    return saved;
}

QString Document::suggestedPath() const
{
    if (!m_path.isEmpty() || !m_controller.match())
        return m_path;
    const QString now = QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmm");
    return QString("%1-%2.%3").arg(m_controller.match()->game().id, now, saveSuffix);
}

bool Document::isModified() const
{
    return m_controller.match() && m_controller.match()->revision() != m_savedRevision;
}

bool Document::hasUnsavedPlay() const
{
    return isModified() && (m_controller.match()->toMove() || !m_path.isEmpty());
}

} // namespace tf
