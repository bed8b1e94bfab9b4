### The site's navigation, above every page.

## The links

# The names of two rows of links, heard only by a screen reader: to the games, and to the website's other pages.
site-games = Games
site-pages = Site
# The link to the daily puzzles. It shares one row with four others on a phone: one short word.
site-daily = Daily
# The link to the laboratory for search algorithms: one short word.
site-lab = Lab
# The link to the page for teachers: one short word.
site-instructors = Instructors

## A page that is missing where all of Ninefold is a single HTML file

# The title of the browser's tab.
site-left-out-title = Not in this file
site-left-out-heading = This page isn't in this file
# A "hosted copy" is one on a website.
site-left-out = This single file holds Ninefold's games. It has no lab, instructor's page, worksheets or Python exercises. To use those, open a hosted copy of Ninefold.
# A button.
site-play = Play a game
