#include "views/shell/notice.h"

#include "model/core/text.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QHBoxLayout>

namespace tf {

Notice::Notice(QWidget *parent) : Overlay(parent, 0), m_text(plainLabel())
{
    setObjectName("notice");
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignCenter);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * Theme::space, 12, 2 * Theme::space, 12);
    layout->addWidget(m_text);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Notice::hide);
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
    popUp(std::min(fontMetrics().horizontalAdvance(text) + 6 * Theme::space,
                   fontMetrics().height() * 36));
    announce(*this, m_text->text());
    m_timer.start(leastMs + msPerCharacter * int(text.size()));
}

} // namespace tf
