#include "controllers/client/program_log.h"

#include <utility>

namespace tf {

void ProgramLog::append(const QStringList &lines)
{
    if (lines.isEmpty())
        return;
    m_lines << lines;
    if (m_lines.size() > mostLines)
        m_lines.remove(0, m_lines.size() - mostLines);
    emit appended(lines);
}

void ProgramLog::setSealed(bool isSealed)
{
    if (std::exchange(m_isSealed, isSealed) != isSealed)
        emit sealChanged();
}

void ProgramLog::clear()
{
    m_lines.clear();
    setSealed(false);
    emit cleared();
}

} // namespace tf
