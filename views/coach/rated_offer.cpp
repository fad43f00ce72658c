#include "views/coach/rated_offer.h"

#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPushButton>

namespace tf {

RatedOffer::RatedOffer(Client &client) : m_client(client), m_text(plainLabel())
{
    setObjectName("offer");
    m_text->setObjectName("ratedWarning");
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    auto *agree = new QPushButton(tr("Play Unrated"));
    auto *decline = new QPushButton(tr("Stay Rated"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * Theme::space, 4, Theme::space, 6);
    layout->addWidget(m_text, 1);
    for (QPushButton *button : {agree, decline}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }

    connect(agree, &QPushButton::clicked, this, [this] { m_asked->trigger(); });
    connect(decline, &QPushButton::clicked, this, &QWidget::hide);
    connect(&client, &Client::closed, this, &QWidget::hide);
    connect(&client, &Client::opened, this, &QWidget::hide);
    connect(&client, &Client::accepted, this, &QWidget::hide);
    connect(&client, &Client::progressChanged, this,
            [this] { setVisible(!isHidden() && m_client.progress().isRated); });
    hide();
}

void RatedOffer::guard(QAction *action, const std::function<void()> &help,
                       const std::function<bool()> &counts)
{
    connect(action, &QAction::triggered, this, [this, action, help, counts] {
        if (!m_client.progress().isRated || !counts() || (!isHidden() && m_asked == action)) {
            hide();
            help();
            return;
        }
        m_asked = action;
        action->setChecked(false);
        m_text->setText(tr("%1 makes this game unrated. Choose it again to go on.")
                            .arg(action->text().remove(u'&')));
        show();
        announce(*this, m_text->text());
    });
}

} // namespace tf
