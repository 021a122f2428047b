#include "widgets/common/page.h"

namespace oddscope {

Page::Page(const QString& title) : m_body(new QVBoxLayout)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(pageMargin, gap, pageMargin, pageMargin);
    layout->setSpacing(gap);
    layout->addLayout(m_header);
    layout->addLayout(m_stack, 1);
    m_header->setSpacing(smallGap);
    m_header->addStrut(32);
    m_header->addWidget(makeLabel(title, Look::Title));
    m_header->addSpacing(smallGap);

    auto* contents = new QWidget;
    contents->setLayout(m_body);
    m_body->setContentsMargins({});
    m_body->setSpacing(gap);
    m_stack->addWidget(contents);

    auto* empty = new Card;

    connect(m_toTrain, &QPushButton::clicked, this, [this] { emit pageRequested(PageId::Train); });
    m_hint->setObjectName("hint");
    m_hint->setAlignment(Qt::AlignCenter);
    empty->body()->addStretch();
    empty->body()->addWidget(m_hint);
    empty->body()->addWidget(m_toTrain, 0, Qt::AlignCenter);
    empty->body()->addStretch();
    m_stack->addWidget(empty);
}

void Page::addNextButton(const QString& text, PageId page)
{
    QPushButton* next = makeButton("next", text + "  →");
    connect(next, &QPushButton::clicked, this, [this, page] { emit pageRequested(page); });
    m_header->addWidget(next);
}

void Page::showHint(const QString& text, bool offersTraining)
{
    m_toTrain->setVisible(offersTraining);
    m_hint->setText(text);
    m_stack->setCurrentIndex(text.isEmpty() ? 0 : 1);
}

} // namespace oddscope
