#include "views/play/curtain.h"

#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace tf {

Curtain::Curtain(QWidget *board)
    : QWidget(board), m_news(plainLabel()), m_title(headingLabel({}, 1.7)),
      m_accept(new QPushButton(tr("I Have the Screen")))
{
    auto *card = new QFrame;
    card->setObjectName("banner");
    card->setFixedWidth(fontMetrics().height() * 22);
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(Theme::margins);
    layout->setSpacing(Theme::space);
    for (QLabel *label : {m_news, m_title, plainLabel(tr("Everyone else, look away."), "muted")}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addWidget(m_accept);
    auto *outer = new QVBoxLayout(this);
    outer->addStretch();
    outer->addWidget(card, 0, Qt::AlignHCenter);
    outer->addStretch();

    m_accept->setProperty("primary", true);
    m_accept->setFocusPolicy(Qt::NoFocus);
    setFocusPolicy(Qt::StrongFocus);
    connect(m_accept, &QPushButton::clicked, this, &Curtain::accepted);
    // A doubled click or key from the last player must not open the next one's secrets.
    m_guard.setSingleShot(true);
    m_guard.setInterval(400);
    connect(&m_guard, &QTimer::timeout, this, [this] { m_accept->setEnabled(true); });
    board->installEventFilter(this);
    hide();
}

void Curtain::follow(const Frame &frame)
{
    setVisible(frame.awaitsHandOver);
    if (!frame.awaitsHandOver)
        return;
    m_news->setText(
        frame.lastEvents
            ? withSeatNames(frame.lastEvents->describe().mid(0, 3).join(u' '), frame.seats)
            : QString());
    m_news->setVisible(!m_news->text().isEmpty());
    m_title->setText(tr("Hand over to %1").arg(frame.seats[*frame.toMove].name));
    m_accept->setEnabled(false);
    m_guard.start();
    setGeometry(parentWidget()->rect());
    raise();
    setFocus();
}

bool Curtain::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void Curtain::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), withAlpha(theme().window, 0.72));
}

void Curtain::keyPressEvent(QKeyEvent *event)
{
    if (isConfirmKey(event->key()) && !event->isAutoRepeat())
        m_accept->click();
    else
        event->ignore();
}

} // namespace tf
