//! The categories of Apple Podcasts.

use crate::{
    base::messages,
    engine::{Context, rule::*},
    extensions::podcast_profile::requirement,
    values::text::not_blank,
};

pub static CATEGORY: Rules = &[
    required_attribute("text", &[category]),
    repeated("category", &[required_attribute("text", &[subcategory])]),
];

/// Each category, with its subcategories between commas.
const CURRENT: &[(&str, &str)] = &[
    ("Arts", "Books, Design, Fashion & Beauty, Food, Performing Arts, Visual Arts"),
    ("Business", "Careers, Entrepreneurship, Investing, Management, Marketing, Non-Profit"),
    ("Comedy", "Comedy Interviews, Improv, Stand-Up"),
    ("Education", "Courses, How To, Language Learning, Self-Improvement"),
    ("Fiction", "Comedy Fiction, Drama, Science Fiction"),
    ("Government", ""),
    (
        "Health & Fitness",
        "Alternative Health, Fitness, Medicine, Mental Health, Nutrition, Sexuality",
    ),
    ("History", ""),
    ("Kids & Family", "Education for Kids, Parenting, Pets & Animals, Stories for Kids"),
    (
        "Leisure",
        "Animation & Manga, Automotive, Aviation, Crafts, Games, Hobbies, Home & Garden, \
        Video Games",
    ),
    ("Music", "Music Commentary, Music History, Music Interviews"),
    (
        "News",
        "Business News, Daily News, Entertainment News, News Commentary, Politics, Sports News, \
        Tech News",
    ),
    (
        "Religion & Spirituality",
        "Buddhism, Christianity, Hinduism, Islam, Judaism, Religion, Spirituality",
    ),
    (
        "Science",
        "Astronomy, Chemistry, Earth Sciences, Life Sciences, Mathematics, Natural Sciences, \
        Nature, Physics, Social Sciences",
    ),
    (
        "Society & Culture",
        "Documentary, Personal Journals, Philosophy, Places & Travel, Relationships",
    ),
    (
        "Sports",
        "Baseball, Basketball, Cricket, Fantasy Sports, Football, Golf, Hockey, Rugby, Running, \
        Soccer, Swimming, Tennis, Volleyball, Wilderness, Wrestling",
    ),
    ("Technology", ""),
    ("True Crime", ""),
    ("TV & Film", "After Shows, Film History, Film Interviews, Film Reviews, TV Reviews"),
];

/// What the lists of 2005 and 2006 had, and that of 2019 has not.
const FORMER: &[(&str, &str)] = &[
    ("Arts", "Literature"),
    (
        "Arts & Entertainment",
        "Architecture, Books, Design, Entertainment, Games, Performing Arts, Photography, Poetry, \
        Science Fiction",
    ),
    ("Audio Blogs", ""),
    ("Business", "Business News, Finance, Management & Marketing, Shopping"),
    (
        "Education",
        "Education Technology, Educational Technology, Higher Education, K-12, Language Courses, \
        Training",
    ),
    ("Family", ""),
    ("Food", ""),
    ("Games & Hobbies", "Automotive, Aviation, Hobbies, Other Games, Video Games"),
    ("Government & Organizations", "Local, National, Non-Profit, Regional"),
    (
        "Health",
        "Alternative Health, Diet & Nutrition, Fitness, Fitness & Nutrition, Relationships, \
        Self-Help, Sexuality",
    ),
    ("International", ""),
    ("Movies & Television", ""),
    ("News & Politics", ""),
    ("Politics", ""),
    ("Public Radio", ""),
    ("Religion & Spirituality", "New Age, Other, Philosophy"),
    ("Science & Medicine", "Medicine, Natural Sciences, Social Sciences"),
    ("Society & Culture", "History"),
    ("Sports & Recreation", "Amateur, College & High School, Outdoor, Professional"),
    ("Talk Radio", ""),
    (
        "Technology",
        "Computers, Developers, Gadgets, Information Technology, News, Operating Systems, \
        Podcasting, Smart Phones, Software How-To, Tech News, Text/Speech",
    ),
    ("Transportation", "Automotive, Aviation, Bicycles, Commuting"),
    ("Travel", ""),
];

fn subcategories(list: &[(&str, &'static str)], category: &str) -> Option<&'static str> {
    list.iter().find(|it| it.0 == category).map(|it| it.1)
}

fn category(cx: &mut Context, value: &str) {
    if subcategories(CURRENT, value).is_some() {
        return;
    }
    let names: Vec<_> = CURRENT.iter().map(|it| it.0).collect();
    reject(cx, subcategories(FORMER, value).is_some(), &names.join(", "));
}

fn subcategory(cx: &mut Context, value: &str) {
    // Hosts write an empty one when none was chosen.
    if value.is_empty() {
        return not_blank(cx, value);
    }
    let parent = cx.parent().attribute("text").unwrap_or_default();
    let is_in =
        |list| subcategories(list, parent).is_some_and(|all| all.split(", ").any(|it| it == value));
    match subcategories(CURRENT, parent) {
        Some(_) if is_in(CURRENT) => {}
        Some(choices) => reject(cx, is_in(FORMER), choices),
        // The parent has been reported, and its children go with it.
        None => {}
    }
}

fn reject(cx: &mut Context, is_former: bool, choices: &str) {
    let advice = match choices {
        "" => "remove it, since its category has no subcategories".into(),
        _ => format!("use one of: {choices}"),
    };
    if is_former {
        requirement(cx).report_with(&ObsoleteItunesCategory, advice);
    } else {
        cx.report_with(&InvalidItunesCategory, advice);
    }
}

messages! {
    /// A category is one from Apple's list, letter for letter, and a subcategory stands inside its
    /// own category. An ampersand in a name is escaped once, as `&amp;`.
    Error InvalidItunesCategory {
        text: "{value} is not one of Apple's categories at this level",
        fix: "{detail}",
        clause: "PSP-1, itunes:category",
        example: Channel(r#"<itunes:category text="Sailing"/>"#),
    }

    /// Apple has replaced its list of categories, most recently in 2019, and this one is gone. This
    /// is an error under the podcast profile.
    Warning ObsoleteItunesCategory {
        text: "{value} is no longer one of Apple's categories at this level",
        fix: "{detail}",
        clause: "PSP-1, itunes:category",
        example: Channel(r#"<itunes:category text="Sports &amp; Recreation"/>"#),
    }
}
