#include "views/widgets/notice.h"

#include "model/base/text.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QHBoxLayout>

namespace tf {

Notice::Notice(QWidget *window) : QFrame(window), m_text(plainLabel())
{
    setObjectName("notice");
    m_text->setWordWrap(true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 12, 0);
    layout->addWidget(m_text);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Notice::hide);
    hide();
}

void Notice::place()
{
    if (isHidden())
        return;
    QRect area = m_area();
    // Two lines of the smaller type still fit the status bar.
    const bool isShort =
        fontMetrics().horizontalAdvance(m_text->text()) < area.width() - 4 * Theme::space;
    m_text->setFont(uiFont(isShort ? 1 : 0.86));
    area.setTop(std::min(area.top(), area.bottom() + 1 - heightForWidth(area.width())));
    setGeometry(area);
}

void Notice::forgive()
{
    if (property("problem").toBool())
        hide();
}

void Notice::present(const QString &text, bool isProblem)
{
    constexpr int leastMs = 2000;
    constexpr int msPerCharacter = 60;
    m_text->setText(capitalized(text));
    setStyleProperty(*this, "problem", isProblem);
    show();
    raise();
    place();
    announce(*this, m_text->text());
    m_timer.start(leastMs + msPerCharacter * int(text.size()));
}

} // namespace tf
