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
    QPushButton *review = addChoice(tr("Review"));
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {watch, m_skip, review})
        buttons->addWidget(button);
    layout->addSpacing(Theme::space);
    layout->addLayout(buttons);

    connect(m_skip, &QPushButton::clicked, this,
            [this] { m_client.submit(request::SkipToResult{}); });
    connect(review, &QPushButton::clicked, this, &OutPrompt::reviewRequested);
    connect(&client, &Client::opened, this, [this] { m_isOut = false; });
    connect(&client, &Client::frameChanged, this, &OutPrompt::refresh);
    for (const auto change : {&Client::botsChanged, &Client::closed})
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
    const BotStatus &bots = m_client.bots();
    const bool wasOut =
        std::exchange(m_isOut, bots.areAlone && !m_client.setup().humans().isEmpty());
    m_skip->setVisible(bots.canSkip);
    if (!m_isOut || m_client.frame().isLookingBack || bots.blockedProgram) {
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
