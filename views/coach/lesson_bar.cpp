#include "views/coach/lesson_bar.h"

#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QHBoxLayout>

namespace tf {

LessonBar::LessonBar(const Client &client)
    : m_client(client), m_count(headingLabel({}, 1.1)), m_text(plainLabel())
{
    setObjectName("lesson");
    m_text->setObjectName("instruction");
    m_text->setWordWrap(true);
    // Its height must not follow the text, or the board would jump at every step.
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_text->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * Theme::space, 4, 2 * Theme::space, 4);
    layout->setSpacing(2 * Theme::space);
    layout->addWidget(m_count);
    layout->addWidget(m_text, 1);
    for (const auto change : {&Client::progressChanged, &Client::closed})
        connect(&client, change, this, &LessonBar::refresh);
    hide();
}

void LessonBar::refresh()
{
    const Tutorial *tutorial = m_client.tutorial();
    setVisible(tutorial != nullptr);
    if (!tutorial)
        return;
    const auto countSteps = [&](qsizetype length) {
        return std::ranges::count_if(
            tutorial->steps.mid(0, length),
            [](const Tutorial::Step &step) { return !step.instruction.isEmpty(); });
    };
    m_count->setText(QString("%1/%2")
                         .arg(countSteps(m_client.progress().tutorialStep.value_or(0) + 1))
                         .arg(countSteps(tutorial->steps.size())));

    const Tutorial::Step *step = m_client.nextStep();
    const QString text = step ? step->instruction : tutorial->farewell;
    if (text == m_text->text())
        return;
    m_text->setText(text);
    announce(*this, text);
}

} // namespace tf
