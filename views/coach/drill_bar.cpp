#include "views/coach/drill_bar.h"

#include "model/base/text.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tf {

QWidget *createDrillBar(MistakeDrill &drill)
{
    using State = MistakeDrill::State;
    auto *bar = new QFrame;
    bar->setObjectName("lesson");
    QLabel *text = plainLabel();
    text->setObjectName("drill");
    text->setWordWrap(true);
    // Its height must not follow the text, or the board would jump at every try.
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    text->setFixedHeight(3 * text->fontMetrics().lineSpacing() + 2);
    auto *layout = new QHBoxLayout(bar);
    layout->setContentsMargins(2 * Theme::space, 4, Theme::space, 4);
    layout->addWidget(text, 1);
    const auto addButton = [&](const QString &label, void (MistakeDrill::*slot)()) {
        auto *button = new QPushButton(label);
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QPushButton::clicked, &drill, slot);
        layout->addWidget(button);
        return button;
    };
    QPushButton *reveal = addButton(Tr::tr("Show Me"), &MistakeDrill::reveal);
    QPushButton *next = addButton(Tr::tr("Next"), &MistakeDrill::next);
    next->setProperty("primary", true);
    addButton(Tr::tr("Stop"), &MistakeDrill::stop);

    QObject::connect(&drill, &MistakeDrill::changed, bar, [=, &drill] {
        const bool isAnswered = drill.state() == State::Right || drill.state() == State::Shown;
        bar->setVisible(drill.state() != State::Off);
        reveal->setVisible(!isAnswered && drill.state() != State::Done);
        next->setVisible(isAnswered);
        text->setText(drill.text());
        text->setToolTip(plainToolTip(drill.text()));
        if (drill.state() != State::Off)
            announce(*bar, drill.text());
    });
    bar->hide();
    return bar;
}

} // namespace tf
