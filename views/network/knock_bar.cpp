#include "views/network/knock_bar.h"

#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tf {

KnockBar::KnockBar() : m_text(plainLabel()), m_code(headingLabel({}, 1.6))
{
    setObjectName("popover");
    m_text->setObjectName("knockNews");
    m_text->setWordWrap(true);
    m_code->setObjectName("knockCode");
    auto *admit = new QPushButton(tr("Let &In"));
    admit->setProperty("primary", true);
    auto *refuse = new QPushButton(tr("Re&fuse"));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, Theme::space, Theme::space, Theme::space);
    layout->setSpacing(Theme::space);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_code);
    for (QPushButton *button : {admit, refuse}) {
        button->setAutoDefault(false);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, admits = button == admit] { emit answered(m_shown.id, admits); });
    }
    hide();
}

void KnockBar::setKnocks(const QList<Knock> &knocks)
{
    const Knock before = std::exchange(m_shown, knocks.value(0));
    setVisible(!knocks.isEmpty());
    if (knocks.isEmpty())
        return;
    QString text = tr("%1 asks to come in. Does their screen show this code?")
                       .arg(m_shown.name.isEmpty() ? tr("Someone") : m_shown.name);
    if (knocks.size() > 1)
        text += u' ' + tr("Others waiting: %1.").arg(knocks.size() - 1);
    m_text->setText(text);
    m_code->setText(m_shown.code);
    if (m_shown == before)
        return;
    announce(*this, text + u' ' + m_shown.code);
    QApplication::alert(window());
}

} // namespace tf
