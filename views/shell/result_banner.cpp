#include "views/shell/result_banner.h"

#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tf {

QString resultTitle(const Outcome &outcome, const Setup &setup)
{
    const auto winner = outcome.winner();
    if (!winner)
        return ResultBanner::tr("Draw");
    if (setup.humans() == QList{*winner})
        return ResultBanner::tr("You win!");
    return ResultBanner::tr("%1 wins").arg(setup.seats[*winner].name);
}

ResultBanner::ResultBanner(QWidget *parent)
    : Overlay(parent, 0.5), m_title(headingLabel({}, 2)), m_reason(plainLabel()),
      m_seed(plainLabel({}, "muted"))
{
    setObjectName("banner");
    m_seed->setFont(uiFont(0.85));
    m_seed->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    for (QLabel *label : {m_title, m_reason, m_seed}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }

    auto *buttons = new QHBoxLayout;
    const auto addButton = [&](const QString &text, auto slot) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, slot);
        buttons->addWidget(button);
        return button;
    };
    addButton(tr("Rematch"), &ResultBanner::rematchRequested)->setProperty("primary", true);
    addButton(tr("New Game…"), &ResultBanner::setupRequested);
    addButton(tr("See Board"), &ResultBanner::hide);
    layout->addSpacing(Theme::space);
    layout->addLayout(buttons);
}

void ResultBanner::announce(const Outcome &outcome, const Setup &setup)
{
    m_title->setText(resultTitle(outcome, setup));
    m_reason->setText(outcome.reason);
    m_seed->setText(tr("Seed %1").arg(setup.seed));
    popUp(fontMetrics().height() * 24);
}

} // namespace tf
