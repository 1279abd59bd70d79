'use client';
import { useEffect, useState } from 'react';

export default function RecipePage() {
  const [recipe, setRecipe] = useState(null);
  useEffect(function loadRecipe() {
    fetch('https://api.cookery.test/v1/recipes/chowder')
      .then((response) => response.json())
      .then(setRecipe);
  }, []);
  return recipe ? <img className="hero" src={recipe.image} alt="" /> : <p>Loading</p>;
}
