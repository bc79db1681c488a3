<?php
/**
 * Plugin Name:       Game 2048
 * Description:       Puts a game of 2048 in any post or page, with the shortcode [game-2048].
 * Version:           0.0.0
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Update URI:        false
 *
 * @package Game_2048
 */

defined( 'ABSPATH' ) || exit;

require_once __DIR__ . '/attributes.php';

const GAME_2048_VERSION = '0.0.0';

add_shortcode( 'game-2048', 'game_2048_shortcode' );
add_filter( 'pre_do_shortcode_tag', 'game_2048_shortcode_as_typed', 10, 4 );
add_action( 'wp_enqueue_scripts', 'game_2048_enqueue_for_post' );

/**
 * Gives the HTML for one shortcode, and asks for the files that it needs.
 *
 * @param array|string $given The shortcode's attributes, or an empty string if it has none.
 * @return string
 */
function game_2048_shortcode( $given ) {
	$given = array_change_key_case( (array) $given );
	$theme = game_2048_theme( $given );
	game_2048_enqueue( $theme );

	$around = array(
		'class' => $theme,
		'lang'  => $given['lang'] ?? '',
		'dir'   => game_2048_direction( $given['lang'] ?? '' ),
	);
	$game   = game_2048_game_attributes( $given );
	if ( empty( $given['record'] ) ) {
		return game_2048_tag( 'game-2048', $around + $game );
	}
	$inside = game_2048_tag( 'game-2048', array( 'class' => $theme ) + $game );
	return game_2048_tag( 'game-2048-replay', $around + array( 'record' => $given['record'] ), $inside );
}

/**
 * WordPress knows only straight quotes, so this reads the shortcode's text again.
 *
 * @param false|string $output What another plug-in shows in place of the shortcode, if anything.
 * @param string       $tag    The shortcode's name.
 * @param array|string $parsed The attributes as WordPress read them.
 * @param array        $parts  The parts of the shortcode, as get_shortcode_regex() describes them.
 * @return false|string
 */
function game_2048_shortcode_as_typed( $output, $tag, $parsed, $parts ) {
	if ( 'game-2048' !== $tag || false !== $output ) {
		return $output;
	}
	return $parts[1] . game_2048_shortcode( game_2048_parse( $parts[3] ) ) . do_shortcode( $parts[5] ) . $parts[6];
}

/**
 * A classic theme draws a post after the head. Files that come only in the footer would move the page.
 */
function game_2048_enqueue_for_post() {
	if ( ! is_singular() || post_password_required() ) {
		return;
	}
	preg_match_all( '/' . get_shortcode_regex( array( 'game-2048' ) ) . '/', get_post()->post_content, $all, PREG_SET_ORDER );
	foreach ( $all as $parts ) {
		// In double brackets, a shortcode is shown as text.
		if ( '[' !== $parts[1] || ']' !== $parts[6] ) {
			game_2048_enqueue( game_2048_theme( game_2048_parse( $parts[3] ) ) );
		}
	}
}

/**
 * Asks for the loader, and for a theme's style sheet.
 *
 * @param string $theme A theme's name, or an empty string.
 */
function game_2048_enqueue( $theme ) {
	wp_enqueue_script( 'game-2048', plugins_url( 'assets/game-2048-loader.js', __FILE__ ), array(), GAME_2048_VERSION, false );
	if ( $theme ) {
		wp_enqueue_style( "game-2048-$theme", plugins_url( "assets/themes/$theme.css", __FILE__ ), array(), GAME_2048_VERSION );
	}
}

/**
 * Writes an element.
 *
 * @param string $name       The tag's name.
 * @param array  $attributes Text by name, or true for a flag. An empty one is left out.
 * @param string $inside     HTML.
 * @return string
 */
function game_2048_tag( $name, $attributes, $inside = '' ) {
	$html = '';
	foreach ( $attributes as $attribute => $value ) {
		if ( true === $value ) {
			$html .= " $attribute";
		} elseif ( '' !== $value && false !== $value ) {
			// esc_attr() would leave a text such as "&lt;" for the browser to decode.
			$html .= sprintf( ' %s="%s"', $attribute, esc_attr( str_replace( '&', '&amp;', $value ) ) );
		}
	}
	return "<$name$html>$inside</$name>";
}
