#include "views/play/out_prompt.h"

#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tf {

OutPrompt::OutPrompt(Client &client, QWidget *parent) : Overlay(parent), m_client(client)
{
    setObjectName("banner");
    setAccessibleName(tr("You are out"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    for (QLabel *label :
         {headingLabel(accessibleName(), 1.6), plainLabel(tr("The others play on."))}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    QPushButton *watch = addChoice(tr("Watch"));
    m_skip = addChoice(tr("Skip to the Result"));
    m_skip->setProperty("primary", true);
    m_review = addChoice(tr("Review"));
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {watch, m_skip, m_review})
        buttons->addWidget(button);
    layout->addSpacing(Theme::space);
    layout->addLayout(buttons);

    connect(m_skip, &QPushButton::clicked, this,
            [this] { m_client.submit(request::SkipToResult{}); });
    connect(m_review, &QPushButton::clicked, this, &OutPrompt::reviewRequested);
    connect(&client, &Client::opened, this, [this] { m_isOut = false; });
    connect(&client, &Client::frameChanged, this, &OutPrompt::refresh);
    for (const auto change : {&Client::progressChanged, &Client::botsChanged, &Client::closed})
        connect(&client, change, this, &OutPrompt::refresh);
}

QPushButton *OutPrompt::addChoice(const QString &text)
{
    auto *button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, &OutPrompt::dismiss);
    return button;
}

void OutPrompt::refresh()
{
    const bool wasOut = std::exchange(m_isOut, m_client.progress().isOut);
    m_skip->setVisible(m_client.may(Ability::SkipToResult));
    m_review->setVisible(m_client.may(Ability::Study));
    if (!m_isOut || m_client.frame().isLookingBack || m_client.bots().blockedProgram) {
        dismiss();
    } else if (!wasOut) {
        popUp(fontMetrics().height() * 24);
        // Not on a button, which the key that ended the turn might press.
        setFocus();
        announce(*this, accessibleName());
    }
}

void OutPrompt::dismiss()
{
    if (isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    hide();
}

} // namespace tf
