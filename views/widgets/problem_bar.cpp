#include "views/widgets/problem_bar.h"

#include "model/base/text.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPushButton>

namespace tf {

ProblemBar::ProblemBar(const QString &name, QAction *remedy) : m_text(plainLabel())
{
    setObjectName(name);
    setProperty("problemBar", true);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    m_text->setMinimumWidth(1); // A long path must not widen the window.

    auto *button = new QPushButton(remedy ? remedy->iconText() : tr("Dismiss"));
    button->setFocusPolicy(Qt::TabFocus);
    if (remedy)
        connect(button, &QPushButton::clicked, remedy, &QAction::trigger);
    else
        connect(button, &QPushButton::clicked, this, &QWidget::hide);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * Theme::space, 4, Theme::space, 6);
    layout->addWidget(m_text, 1);
    layout->addWidget(button);
    hide();
}

void ProblemBar::setProblem(const QString &problem)
{
    m_text->setText(capitalized(problem));
    setVisible(!problem.isEmpty());
    if (!problem.isEmpty())
        announce(*this, m_text->text());
}

void ProblemBar::addProblem(const QString &problem)
{
    QStringList lines = isHidden() ? QStringList() : m_text->text().split(u'\n');
    lines << capitalized(problem);
    lines.removeDuplicates();
    setProblem(lines.join(u'\n'));
}

} // namespace tf
